import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows which names exist in a page, a worker and Node.
  { rules: { "no-undef": "off", curly: "error", eqeqeq: "error", "prefer-const": "error" } },
];
