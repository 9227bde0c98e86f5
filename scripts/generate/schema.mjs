import { alternativesOf, ts } from './source.mjs';

const PRIMITIVES = {
  string: ts.TypeFlags.StringLike,
  number: ts.TypeFlags.NumberLike,
  boolean: ts.TypeFlags.BooleanLike,
};

/** The config's JSON Schema, from its type. */
export function configSchema({ checker, type: typeNamed, membersOf }) {
  function objectSchema(type) {
    const members = membersOf(type);
    const required = members.filter(({ optional }) => !optional).map(({ name }) => name);
    const others = type.getStringIndexType();
    const properties = members.map(({ name, description, type }) => [
      name,
      { ...(description && { description }), ...schemaOf(type) },
    ]);
    return {
      type: 'object',
      ...(members.length && { properties: Object.fromEntries(properties) }),
      ...(required.length && { required }),
      additionalProperties: others ? schemaOf(others) : false,
    };
  }

  function primitiveOf(type) {
    const { flags } = type.isIntersection() ? type.types[0] : type;
    const name = Object.keys(PRIMITIVES).find((each) => flags & PRIMITIVES[each]);
    if (!name) throw new Error(`The config's schema has no form for ${checker.typeToString(type)}.`);
    return name;
  }

  function schemaOf(type) {
    if (type.flags & ts.TypeFlags.Unknown) return {};
    if (checker.isArrayType(type))
      return { type: 'array', items: schemaOf(checker.getTypeArguments(type)[0]) };
    if (type.flags & ts.TypeFlags.Object) return objectSchema(type);
    const alternatives = alternativesOf(type);
    const types = [...new Set(alternatives.map(primitiveOf))];
    const values = alternatives.filter((each) => each.isLiteral()).map(({ value }) => value);
    return {
      type: types.length > 1 ? types : types[0],
      ...(values.length && { [values.length === alternatives.length ? 'enum' : 'examples']: values }),
    };
  }

  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'bh-shell config',
    ...schemaOf(typeNamed('Config')),
  };
}
