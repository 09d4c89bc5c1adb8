/** TeaVM's own loader, which the build puts here. */
export function load(bytes: ArrayBuffer): Promise<{ exports: unknown }>;
