-- A click on "buy" or "enter". Everyone whom Redis can answer is answered here; the rest go to the backend in batches.
local answers = require("flashgate.answers")
local callers = require("flashgate.callers")
local sales = require("flashgate.sales")
local traffic = require("flashgate.traffic")

local now, var = ngx.now, ngx.var

local ASKS_NOTHING = [[^\s*+(?:\{\s*+\}|\[\s*+\]|null|"")?\s*+\z]]
local WISH_IN_BODY =
  answers.invalid("body", "asks_in_body", "must be empty or {}; ask in the query, as ?quantity=2 or ?items=42:2,43")

local function handler(action)
  return function(sale_id)
    local started = now()
    local buyer, code, claims = callers.admit(false)
    if not buyer then
      return code
    end
    local sale, refusal = sales.find(sale_id)
    if not sale then
      return answers.refuse(refusal)
    end
    local outcome = sale[action]:decide(buyer, claims, var.args)
    traffic.click(sale_id, buyer, now() - started)
    return answers.outcome(outcome)
  end
end

local M = { buy = handler("claims"), enter = handler("entries") }

-- Ignoring such a body would give the buyer something else than they asked for.
function M.refuse_wish_in_body()
  local text = ngx.req.get_body_data()
  if ngx.req.get_body_file() or (text and not ngx.re.find(text, ASKS_NOTHING, "jo")) then
    return answers.outcome(WISH_IN_BODY)
  end
end

return M
