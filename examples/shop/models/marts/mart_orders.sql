select
    country,
    count(*) as orders,
    sum(amount) as revenue
from {{ ref('int_order_customers') }}
group by country
