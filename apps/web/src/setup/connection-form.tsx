import type { ProviderReport } from '@capstan/client';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { describeError } from '../api/errors.ts';
import { urlInput } from '../models/kinds.ts';
import { testProvider } from '../models/test-provider.ts';
import { useWorkspace } from '../session/session.tsx';
import { Button } from '../ui/button.tsx';
import { Callout } from '../ui/callout.tsx';
import { Field, Input, SuggestingInput } from '../ui/field.tsx';
import { Spinner } from '../ui/spinner.tsx';
import { configChange, type Connection } from './config-change.ts';
import type { Preset } from './presets.ts';

interface Test {
  connection: Connection;
  report: ProviderReport;
}

export function ConnectionForm({ preset }: { preset: Preset }): ReactNode {
  const { client, agents, profiles } = useWorkspace();
  const router = useRouter();
  const [baseUrl, setBaseUrl] = useState(preset.baseUrl);
  const [apiKey, setApiKey] = useState('');
  const [model, setModel] = useState('');
  const [activity, setActivity] = useState<'testing' | 'saving'>();
  const [test, setTest] = useState<Test>();
  const [saveFailure, setSaveFailure] = useState<string>();

  const connection = {
    preset,
    baseUrl: baseUrl.trim(),
    apiKey: apiKey.trim(),
    model: model.trim(),
  };
  // A result counts only for the values that it was obtained with.
  const sameServer =
    test?.connection.baseUrl === connection.baseUrl && test.connection.apiKey === connection.apiKey;
  const report = sameServer && test.connection.model === connection.model ? test.report : undefined;
  const proven = report?.ok && connection.model;
  const url = urlInput(preset.kind);

  async function runTest(): Promise<void> {
    setActivity('testing');
    setTest(undefined);
    setSaveFailure(undefined);
    let result = await testConnection(connection);
    const { models, profiles: suggested } = result.report;
    // A local server would load whichever model is greeted, so among several the person chooses.
    const obvious = models.length === 1 ? models[0] : preset.needsKey && suggested[0]?.model;
    if (!connection.model && obvious) {
      setModel(obvious);
      result = await testConnection({ ...connection, model: obvious });
    }
    setTest(result);
    setActivity(undefined);
  }

  async function save(): Promise<void> {
    setActivity('saving');
    try {
      const suggestions = sameServer ? test.report.profiles : [];
      await client.applyConfig(configChange(await client.getConfig(), connection, suggestions));
      await Promise.all([agents.refresh(), profiles.refresh()]);
      router.push('/');
    } catch (error) {
      setSaveFailure(describeError(error));
      setActivity(undefined);
    }
  }

  return (
    <form
      className="space-y-5"
      onSubmit={(event) => {
        event.preventDefault();
        void runTest();
      }}
    >
      <Field label="Base URL" hint={preset.hint}>
        <Input {...url} value={baseUrl} onValueChange={setBaseUrl} />
      </Field>
      <Field label="API key" hint="Stored encrypted, and never shown again.">
        <Input
          type="password"
          placeholder={preset.needsKey ? undefined : 'Only if the server asks for one'}
          value={apiKey}
          onValueChange={setApiKey}
        />
      </Field>
      <Field label="Model">
        <SuggestingInput
          placeholder="Type its id, or test to list them"
          value={model}
          onValueChange={setModel}
          suggestions={sameServer ? test.report.models : []}
        />
      </Field>
      {report && <Report report={report} model={connection.model} />}
      {saveFailure && (
        <Callout tone="danger" title="The model was not saved">
          {saveFailure}
        </Callout>
      )}
      <div className="flex flex-wrap justify-end gap-2">
        <Button type="submit" variant={proven ? 'secondary' : 'primary'} disabled={!!activity}>
          {activity === 'testing' && <Spinner />}
          Test connection
        </Button>
        <Button
          variant={proven ? 'primary' : 'secondary'}
          disabled={!!activity || (url.required && !connection.baseUrl) || !connection.model}
          onClick={() => void save()}
        >
          {activity === 'saving' && <Spinner />}
          Save and chat
        </Button>
      </div>
    </form>
  );
}

function Report({ report, model }: { report: ProviderReport; model: string }): ReactNode {
  if (!report.ok) {
    return (
      <Callout tone="danger" title="The test failed">
        {report.error}
      </Callout>
    );
  }
  if (model) {
    return (
      <Callout tone="accent" title={report.reply ? `${model} replied` : `${model} sent no text`}>
        {report.reply}
      </Callout>
    );
  }
  const count = report.models.length;
  return (
    <Callout title={`The server answered, and lists ${count || 'no'} models`}>
      {count ? 'Choose one' : 'Type a model’s id'} above, then test again to see its reply.
    </Callout>
  );
}

async function testConnection(connection: Connection): Promise<Test> {
  return {
    connection,
    report: await testProvider({ ...connection, kind: connection.preset.kind }),
  };
}
