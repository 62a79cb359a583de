{# Stands in for a loader. Run it once: dbt run-operation load_raw_data #}
{% macro load_raw_data() %}
    {% call statement() %}
        create schema if not exists raw;
        drop table if exists raw.customers cascade;
        drop table if exists raw.orders cascade;
        create table raw.customers (id integer, country varchar);
        create table raw.orders (id integer, customer_id integer, amount integer);
        insert into raw.customers values (1, 'NL'), (2, 'JP');
        insert into raw.orders values (1, 1, 30), (2, 1, 20), (3, 2, 45);
    {% endcall %}
    {% do adapter.commit() %}
{% endmacro %}
