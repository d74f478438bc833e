export { SandboxPage as default } from '../../../../sandbox/sandbox-page.tsx';
