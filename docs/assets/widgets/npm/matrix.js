export { QrDecomposition, solve } from "ml-matrix";
