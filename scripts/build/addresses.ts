export interface Addresses {
  readonly url: string;
  readonly bugs: string;
  readonly manifest: string;
  readonly download: string;
}

/** Where a release will be found, from what GitHub tells a workflow about the repository and the tag that it runs for. */
export function addressesOf(environment: Partial<Record<string, string>>, version: string): Addresses {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_REF_NAME: tag } = environment;
  if (!server || !repository || !tag)
    throw new Error("A release needs GITHUB_SERVER_URL, GITHUB_REPOSITORY and GITHUB_REF_NAME, which a workflow sets.");
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has ${version}: tag it v${version}.`);
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/triptych.zip`,
  };
}
