import js from '@eslint/js';

export default [
  js.configs.recommended,
  {
    rules: {
      'no-undef': 'off', // tsc knows every name, and checks it
      'no-var': 'error',
      'prefer-const': 'error',
      eqeqeq: 'error',
      'max-len': ['error', 120],
      'max-lines-per-function': ['error', 60],
    },
  },
];
