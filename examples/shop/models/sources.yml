version: 2

sources:
  - name: raw
    schema: raw
    tables:
      - name: orders
      - name: customers
