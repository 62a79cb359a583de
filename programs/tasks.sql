{# Carries out the tasks of src/warehouse/through-dbt/tasks.ts over dbt's connection, and prints each answer on a line. #}
{% for task in request %}
  {% set rows = [] %}
  {% if 'query' in task %}
    {% set result = run_query(task['query']) %}
    {% if task['header'] %}{% do rows.append(result.column_names | list) %}{% endif %}
    {% for row in result.rows %}
      {% set cells = [] %}
      {% for cell in row.values() %}{% do cells.append(none if cell is none else cell | string) %}{% endfor %}
      {% do rows.append(cells) %}
    {% endfor %}
  {% elif 'execute' in task %}
    {% for sql in task['execute'] %}{% call statement('write', auto_begin=true) %}{{ sql }}{% endcall %}{% endfor %}
    {% do adapter.commit() %}
  {% elif 'createSchema' in task or 'dropIfEmpty' in task %}
    {% set name = task['createSchema'] or task['dropIfEmpty'] %}
    {% set place = api.Relation.create(database=name[0] or none, schema=name[1]) %}
    {% if 'createSchema' in task %}
      {% do adapter.create_schema(place) %}
    {% elif adapter.check_schema_exists(name[0] or none, name[1]) and list_relations_without_caching(place) | length == 0 %}
      {% set found = [] %}
      {% for sql in task['contents'] %}{% do found.extend(run_query(sql).rows) %}{% endfor %}
      {% if not found %}
        {% call statement('write', auto_begin=true) %}drop schema {{ place.include(database=not task['bare'], identifier=false) }}{% endcall %}
        {% do adapter.commit() %}
        {% do rows.append(name) %}
      {% endif %}
    {% endif %}
  {% else %}
    {% set name = task['find'] or task['columns'] %}
    {% set relation = adapter.get_relation(name[0] or none, name[1], name[2]) %}
    {% if relation and 'find' in task %}
      {% do rows.append([relation.type | string]) %}
    {% elif relation %}
      {% for column in adapter.get_columns_in_relation(relation) %}{% do rows.append([column.name, column.data_type]) %}{% endfor %}
    {% endif %}
  {% endif %}
  {{ print('statewise-answer ' ~ tojson(rows)) }}
{% endfor %}
