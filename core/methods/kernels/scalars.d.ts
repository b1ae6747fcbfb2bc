// AssemblyScript's numbers, so that TypeScript can compile a kernel's common.ts and workspace.ts.
type i32 = number
type usize = number
type f64 = number
