// Turns a declaration, as clang's JSON syntax tree gives it, into C++ statements that use it.
"use strict";

/** @typedef {any} Declaration */

// What a template is tried with, by the name of its parameter.
/** @type {Record<string, string>} */
const TEMPLATE_ARGUMENTS = {
  Count: "unsigned",
  Item: "client::Named",
  Value: "int",
  Values: "int",
  Vector: "int",
  kDraw: "&client::Draw<Number, Random>",
};

/**
 * @param {Declaration} node
 * @param {RegExp} kind
 * @returns {Declaration[]}
 */
function children(node, kind) {
  return (node.inner ?? []).filter((/** @type {Declaration} */ child) => kind.test(child.kind));
}

/** @param {Declaration} node */
function typeOf(node) {
  return node.type.qualType.replace(/^auto$/, "client::Visitor").replace(/\.\.\.$/, "");
}

/** @param {Declaration[]} nodes */
function valuesFor(nodes) {
  return nodes.map((node) => `Any<${typeOf(node)}>()`).join(", ");
}

/**
 * What stands before and after the parameters in a function's type.
 * @param {Declaration} node
 */
function signatureOf(node) {
  const type = typeOf(node);
  let depth = 0;
  const open = [...type].findIndex((letter) => {
    depth += Number(letter === "<") - Number(letter === ">");
    return depth === 0 && letter === "(";
  });
  return { result: type.slice(0, open).trim(), isConst: /\) const[^)]*$/.test(type) };
}

/**
 * One list of arguments for each number of defaults that a caller may leave out.
 * @param {Declaration} node
 */
function argumentLists(node) {
  const parameters = children(node, /^ParmVarDecl$/);
  const lists = [valuesFor(parameters)];
  while (parameters.pop()?.init) lists.push(valuesFor(parameters));
  return lists;
}

/**
 * @param {Declaration} node
 * @param {string} callee
 */
function calls(node, callee) {
  const { result } = signatureOf(node);
  // A deduced result is spelled with the standard library's own names, such as _Up.
  const type = /^auto$|\b_[A-Z]/.test(result) ? "auto" : `Is<${result}>`;
  const target = result === "void" ? "" : `${type} it = `;
  return argumentLists(node).map((list) => `{ ${target}${callee}(${list}); }`);
}

/**
 * @param {Declaration} node
 * @param {string} scope What goes before its name: nothing, or its class and `::`.
 */
function templateUses(node, scope) {
  const parameters = children(node, /^(TemplateType|NonTypeTemplate)ParmDecl$/)
    .filter((parameter) => !parameter.isImplicit);
  const bindings = parameters.map(({ kind, name }) => {
    if (!(name in TEMPLATE_ARGUMENTS)) throw new Error(`add ${name} to TEMPLATE_ARGUMENTS`);
    const keyword = kind === "TemplateTypeParmDecl" ? "using" : "constexpr auto";
    return `${keyword} ${name} = ${TEMPLATE_ARGUMENTS[name]};`;
  });
  const [pattern] = children(node, /^(Function|CXXMethod|CXXRecord)Decl$/);
  const named = parameters.filter(({ kind }) =>
    node.kind === "ClassTemplateDecl" || kind === "NonTypeTemplateParmDecl");
  const suffix = named.length > 0 ? `<${named.map(({ name }) => name).join(", ")}>` : "";
  return ["{", ...bindings, ...uses({ ...pattern, name: pattern.name + suffix }, scope), "}"];
}

/**
 * @param {Declaration} node
 * @param {string} access
 * @returns {Declaration[]}
 */
function membersOf(node, access) {
  let current = node.tagUsed === "class" ? "private" : "public";
  return children(node, /Decl$/).filter((member) => {
    if (member.kind !== "AccessSpecDecl") return current === access && !member.isImplicit;
    current = member.access;
    return false;
  });
}

/**
 * A client's own subclass of an interface.
 * @param {Declaration} node
 * @param {string} name
 */
function subclassUses(node, name) {
  const overrides = children(node, /^CXXMethodDecl$/).filter((method) => method.virtual)
    .map((method) => {
      const { result, isConst } = signatureOf(method);
      const parameters = children(method, /^ParmVarDecl$/).map(typeOf).join(", ");
      const qualifiers = isConst ? "const override" : "override";
      return `${result} ${method.name}(${parameters}) ${qualifiers} { std::abort(); }`;
    });
  const inherited = membersOf(node, "protected").filter(({ kind }) => !/structor/.test(kind))
    .map((member) => `using ${name}::${member.name};`);
  return [`struct Subclass : ${name} {`, ...overrides, ...inherited, "};",
    "static_assert(!std::is_abstract_v<Subclass>);"];
}

/**
 * @param {Declaration} node
 * @param {string} name
 * @returns {string[]}
 */
function classUses(node, name) {
  if (!node.completeDefinition) return [];
  const { isAbstract, isAggregate, isPolymorphic } = node.definitionData;
  const members = membersOf(node, "public").filter((member) => !member.explicitlyDeleted);
  const lines = [];
  for (const [index, member] of members.entries()) {
    if (!member.name) {
      // The type of the next member, which has no name of its own.
      const type = `decltype(${name}::${members[index + 1].name})`;
      members[index + 1].type = { qualType: type };
      lines.push(...classUses(member, type));
    } else if (member.kind !== "CXXConstructorDecl") {
      lines.push(...uses(member, `${name}::`));
    } else if (!isAbstract) {
      lines.push(...argumentLists(member).map((list) => `{ auto it = ${name}(${list}); }`));
    }
  }
  for (const base of node.bases ?? []) {
    if (base.access === "public") lines.push(`{ ${typeOf(base)}& it = Any<${name}&>(); }`);
  }
  if (isAggregate && !node.bases) {
    const fields = members.filter(({ kind }) => kind === "FieldDecl")
      .filter((field) => !typeOf(field).endsWith("]"));
    const designated = fields.map((field) => `.${field.name} = ${valuesFor([field])}`);
    lines.push(`{ ${name} it{${valuesFor(fields)}}; }`, `{ ${name} it{${designated}}; }`);
  }
  if (isPolymorphic) lines.push(...subclassUses(node, name));
  return ["{", ...lines, "}"];
}

/**
 * A member type or constant gets a local name too, since the types of later members mention it.
 * @param {Declaration} node
 * @param {string} scope What goes before its name: nothing, or its class and `::`.
 * @returns {string[]}
 */
function uses(node, scope = "") {
  const name = scope + node.name;
  const owner = scope.slice(0, -2);
  const alias = scope ? [`using ${node.name} = ${name};`] : [];
  switch (node.kind) {
    case "FunctionDecl":
      return calls(node, name);
    case "CXXMethodDecl":
    case "CXXConversionDecl": {
      const reference = typeOf(node).endsWith("&&") ? "&&" : "&";
      const object = `Any<${signatureOf(node).isConst ? "const " : ""}${owner}${reference}>()`;
      return calls(node, node.storageClass === "static" ? name : `${object}.${node.name}`);
    }
    case "FieldDecl":
      return [`{ Is<${typeOf(node)}>& it = Any<${owner}&>().${node.name}; }`];
    case "VarDecl":
      return [`{ ${node.constexpr ? "constexpr " : ""}Is<${typeOf(node)}> it = ${name}; }`,
        ...(scope ? [`const auto& ${node.name} = ${name};`] : [])];
    case "TypeAliasDecl":
      return [...alias, `static_assert(std::is_same_v<${name}, ${typeOf(node)}>);`];
    case "EnumDecl":
      return [...alias, ...children(node, /^EnumConstantDecl$/).map((value) =>
        `{ ${name} it = ${name}::${value.name}; }`)];
    case "CXXRecordDecl":
      return [...alias, ...classUses(node, name)];
    case "FunctionTemplateDecl":
    case "ClassTemplateDecl":
      return templateUses(node, scope);
    case "CXXDestructorDecl":
    case "NamespaceAliasDecl":
    case "StaticAssertDecl":
    case "UsingDirectiveDecl":
      return [];
    default:
      throw new Error(`cannot use ${name}, a ${node.kind}`);
  }
}

/**
 * What needs the released declaration beside today's.
 * @param {Declaration} node
 * @param {string} released Its name in the copy of the release.
 */
function comparisons(node, released) {
  if (node.kind === "CXXRecordDecl" && node.completeDefinition) {
    return [`static_assert(client::IsMadeAndCopiedAlike<${released}, ${node.name}>);`];
  }
  return children(node, /^EnumConstantDecl$/).map(({ name }) =>
    `static_assert(int(${released}::${name}) == int(${node.name}::${name}));`);
}

module.exports = { children, comparisons, uses };
