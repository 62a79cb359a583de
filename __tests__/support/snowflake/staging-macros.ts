/** A small package that stages as dbt-external-tables does before 0.9.0: without partitions, it refreshes nothing. */
export const STAGING_MACROS = `
{% macro snowflake__refresh_external_table(node) %}
  {% set partitions, auto_refresh = node.external.partitions, node.external.auto_refresh %}
  {% set manual_refresh = partitions and not auto_refresh %}
  {% if manual_refresh %}{% do run_query('alter external table ' ~ node.relation_name ~ ' refresh') %}{% endif %}
{% endmacro %}

{% macro stage_external_sources(select) %}
  {% for node in graph.sources.values() if node.source_name ~ '.' ~ node.name in select.split() %}
    {% if var('ext_full_refresh', false) or not adapter.get_relation(node.database, node.schema, node.identifier) %}
      {% call statement() %}
        create or replace external table {{ node.relation_name }} location = {{ node.external.location }}
        {% if node.external.refresh_on_create is false %} refresh_on_create = false {% endif %}
        file_format = {{ node.external.file_format }}
      {% endcall %}
    {% else %}
      {% do snowflake__refresh_external_table(node) %}
    {% endif %}
  {% endfor %}
{% endmacro %}`;
