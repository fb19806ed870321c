// The lint rule that refuses `pointerType` where the event may be a click. TypeScript calls a click a `PointerEvent`,
// so its type does not tell, but older browsers send a `MouseEvent`.
import { complaint, mdn } from "./support.js";

const READ = ':matches(MemberExpression[property.name="pointerType"], ObjectPattern > [key.name="pointerType"])';
const POINTER_LISTENER =
  ":matches(CallExpression[arguments.0.value=/pointer/], AssignmentExpression[left.property.name=/^onpointer/])";

/** @type {import("eslint").Rule.RuleModule} */
export const clickRule = {
  create(context) {
    const missing = complaint("pointerType", mdn.api.Element.click_event.type_pointerevent);
    if (!missing) return {};
    const message = `On a click, ${missing} Read it inside a listener for a pointer event.`;
    return {
      /** @param {import("estree").Node} node */
      [`${READ}:not(${POINTER_LISTENER} *)`]: (node) => context.report({ node, message }),
    };
  },
};
