// The build makes such an import a worker that starts from a Blob, as a host may serve scripts from a CDN.
declare module "*?worker&inline" {
  const InlineWorker: new () => Worker;
  export default InlineWorker;
}
