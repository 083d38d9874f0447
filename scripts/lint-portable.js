// A lint rule for code that recordings depend on. It allows only what every JavaScript engine computes alike.

/** The members of Math that the language defines exactly. */
const EXACT = new Set([
  'abs',
  'ceil',
  'clz32',
  'floor',
  'fround',
  'imul',
  'max',
  'min',
  'PI',
  'round',
  'sign',
  'sqrt',
  'trunc',
]);

/**
 * @typedef {{ type: string, name?: string, operator?: string, computed?: boolean, object?: Node, property?: Node, parent: Node }} Node
 * @typedef {{ report(problem: { node: Node, message: string }): void }} Context
 */

/**
 * @param {Context} context
 * @returns {Record<string, (node: Node) => void>}
 */
function create(context) {
  /** @type {(node: Node, what: string) => void} */
  const refuse = (node, what) =>
    context.report({ node, message: `${what} differs between engines or runs.` });
  return {
    Identifier(node) {
      const { name = '', parent } = node;
      if (/^(localeCompare|toLocale\w+)$/.test(name)) refuse(node, name);
      // Any use but `Math.exact` is refused, so that no alias gets round the rule.
      const member =
        parent.type === 'MemberExpression' && !parent.computed ? parent.property?.name : undefined;
      if (name === 'Math' && !EXACT.has(member ?? '')) refuse(parent, `Math.${member ?? '…'}`);
    },
    'BinaryExpression, AssignmentExpression'(node) {
      if (node.operator?.startsWith('**')) refuse(node, '**');
    },
  };
}

export default { meta: { name: 'portable' }, rules: { arithmetic: { create } } };
