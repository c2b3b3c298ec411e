export interface Brought {
  /** From the dropped folder on. */
  path: string;
  file: File;
}

/** Folders that tools fill, which can hold a hundred thousand files. */
const TOOL_FOLDER = /^(\..+|node_modules|__pycache__|v?env|site-packages|target|dist|build)$/;
const MOST_FILES = 3000;

export function fromPicker(files: FileList): Brought[] {
  return Array.from(files, (file) => ({ file, path: file.webkitRelativePath || file.name }))
    .filter(
      ({ path }) =>
        !path
          .split('/')
          .slice(1, -1)
          .some((folder) => TOOL_FOLDER.test(folder)),
    )
    .slice(0, MOST_FILES);
}

/** Call it within the drop event, after which the browser empties `items`. */
export async function fromDrop({ items, files }: DataTransfer): Promise<Brought[]> {
  const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return fromPicker(files);
  const brought: Brought[] = [];
  // Breadth first, so that the limit cuts off the deepest.
  for (const entry of entries) {
    if (brought.length === MOST_FILES) break;
    if (entry.isFile) {
      const file = await new Promise<File>((resolve, reject) =>
        (entry as FileSystemFileEntry).file(resolve, reject),
      );
      brought.push({ path: entry.fullPath.slice(1), file });
    } else {
      const children = await childrenOf(entry as FileSystemDirectoryEntry);
      entries.push(...children.filter((child) => child.isFile || !TOOL_FOLDER.test(child.name)));
    }
  }
  return brought;
}

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const children: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return children;
    children.push(...batch);
  }
}
