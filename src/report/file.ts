export interface ReportFile {
  name: string;
  content: string | Uint8Array;
}
