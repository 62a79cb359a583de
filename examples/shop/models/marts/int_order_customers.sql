select
    orders.order_id,
    orders.amount,
    customers.customer_id,
    customers.country
from {{ ref('stg_orders') }} as orders
left join {{ ref('stg_customers') }} as customers
    on orders.customer_id = customers.customer_id
