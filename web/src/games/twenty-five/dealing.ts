export { dealing } from "../spoil-five/dealing";
