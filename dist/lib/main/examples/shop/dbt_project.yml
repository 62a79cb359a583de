name: shop
profile: shop
config-version: 2
version: '1.0.0'

models:
  shop:
    +materialized: table
