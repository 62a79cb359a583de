version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: monthly
    groups:
      minor:
        update-types: [minor, patch]
    ignore:
      # typescript-eslint does not work with later versions.
      - dependency-name: typescript
        versions: ['>=6.1']
      # Version 4 is a native addon, which cannot be bundled.
      - dependency-name: snowflake-sdk
        versions: ['>=4']
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
