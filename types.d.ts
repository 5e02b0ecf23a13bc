// The package ships no types.
declare module "fs-native-extensions" {
  /** Locks an open file until it is closed or the process dies. */
  export function tryLock(fd: number, options?: { shared?: boolean }): boolean;
  export function waitForLock(fd: number, options?: { shared?: boolean }): Promise<void>;
  /** Exchanges two paths in one step. */
  export function swap(from: string, to: string): Promise<void>;
}
