import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { python, useBench } from './testing/bench.ts';

vi.setConfig({ testTimeout: 90_000 });
const bench = useBench();

it.each(
  Object.entries({
    'tables and workbooks': `
import duckdb, docx, numpy, openpyxl, pandas, sqlite3
from openpyxl.chart import BarChart
days = pandas.date_range("2024-03-30", periods=3, tz="Europe/Zurich")
table = pandas.DataFrame({"day": days.tz_localize(None), "größe": [1, 2, 39]})
table.to_excel("größe.xlsx", index=False)
book = openpyxl.load_workbook("größe.xlsx")
book.active.add_chart(BarChart())
book.save("größe.xlsx")
pandas.read_excel("größe.xlsx").query("größe > 0").to_csv("/tmp/table.csv.gz")
table = pandas.read_csv("/tmp/table.csv.gz")
table.to_sql("t", sqlite3.connect("table.db"))
docx.Document().save("report.docx")
numpy.linalg.inv(numpy.eye(200))
print(duckdb.from_df(table[["größe"]]).sum("größe").fetchone()[0])`,
    'archives and temporary files': `
import glob, os, pathlib, shutil, tarfile, tempfile, zipfile
os.makedirs(os.path.abspath("out/deep"), exist_ok=True)
pathlib.Path(__file__).parent.mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory() as folder, tempfile.NamedTemporaryFile() as file:
    pathlib.Path(folder, "answer").write_text("42")
    zipfile.ZipFile(shutil.make_archive("packed", "zip", folder)).extractall("out")
    tarfile.open(shutil.make_archive("packed", "gztar", "out")).extractall(folder, filter="data")
    shutil.move(shutil.copy2("out/answer", folder), "out/deep/moved")
open(os.devnull, "w").write("unseen")
print(open(glob.glob("**/moved", recursive=True)[0]).read())`,
    'processes and threads': `
import asyncio, concurrent.futures, multiprocessing, subprocess, sys
def double(number):
    return 2 * number
if __name__ == "__main__":
    for method in "fork", "spawn", "forkserver":
        with multiprocessing.get_context(method).Pool(2) as pool:
            assert pool.map(double, [1]) == [2]
    with multiprocessing.Manager() as manager:
        manager.list([multiprocessing.Value("i", 1).value])
    subprocess.run([sys.executable, "-c", "pass"], check=True)
    asyncio.run(asyncio.to_thread(double, 1))
    with concurrent.futures.ProcessPoolExecutor() as pool:
        print(pool.submit(double, 21).result())`,
    'the standard library': `
import ctypes, dataclasses, getpass, inspect, locale, mimetypes, pickle, platform, socket, ssl
import urllib.parse, uuid, zoneinfo
@dataclasses.dataclass
class Row:
    value: "int"
assert "value" in inspect.getsource(lambda row: row.value)
getpass.getuser(), platform.platform(), uuid.uuid1(), socket.getfqdn(), ssl.create_default_context()
mimetypes.guess_type("a.csv"), zoneinfo.ZoneInfo("Asia/Tokyo"), locale.setlocale(locale.LC_ALL, "")
open("helper.py", "w").write("SIX = 6")
import helper
print(pickle.loads(pickle.dumps(Row(eval("helper.SIX * 7")))).value)`,
  }),
)('refuses nothing in ordinary work with %s', async (_topic, code) => {
  const run = await bench.run(python(code));
  expect(run).toMatchObject({ stderr: '', refusals: [], exitCode: 0, stdout: '42\n' });
});

it('makes an image of each figure that is shown or left open, and of none twice', async () => {
  const run = await bench.run(
    python(`
import io, os, matplotlib
matplotlib.use("agg")
import matplotlib.pyplot as plt
open("figure-1.png", "w").write("from an earlier run")
plt.bar(["shown"], [1]); plt.show()
plt.plot([1]); plt.savefig("saved.png", bbox_inches="tight"); plt.show()
plt.plot([1]); plt.savefig("first.png"); plt.clf(); plt.plot([2]); plt.show()
plt.plot([1]); plt.close()
plt.pie([1]); plt.savefig(io.BytesIO())
plt.figure()
print([os.path.islink(file) for file in os.scandir(matplotlib.get_cachedir())])
raise SystemExit(2)`),
  );
  // The link is to the list of fonts that was made beforehand.
  expect(run).toMatchObject({ stderr: '', refusals: [], exitCode: 2, stdout: '[True]\n' });
  const figures = [1, 2, 3, 4].map((number) => `figure-${number}.png`);
  expect(readdirSync(run.folder).sort()).toEqual([...figures, 'first.png', 'saved.png']);
  const starts = figures.map((name) => readFileSync(join(run.folder, name), 'latin1').slice(1, 4));
  expect(starts).toEqual(['rom', 'PNG', 'PNG', 'PNG']);
});
