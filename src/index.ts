// The entry points share one bundle, and each loads only the chunks that it needs.

export async function cli(): Promise<void> {
  await (await import('./cli/main.js')).main(process.argv.slice(2));
}

export async function hosted(): Promise<void> {
  await (await import('./cli/hosted.js')).main();
}

export async function action(): Promise<void> {
  await (await import('./action/main.js')).main();
}

export async function post(): Promise<void> {
  await (await import('./action/post.js')).post();
}

export async function renewClaim(): Promise<void> {
  await (
    await import('./action/claim-renewer.js')
  ).renewClaim(process.argv[2] ?? '', Number(process.argv[3]));
}
