-- A click on "buy" or "enter". Everyone whom Redis can answer is answered here; the rest go to the backend in batches.
local answers = require("flashgate.answers")
local callers = require("flashgate.callers")
local sales = require("flashgate.sales")
local traffic = require("flashgate.traffic")

local now = ngx.now

local function handler(action)
  return function(sale_id)
    local started = now()
    local buyer, code = callers.admit(false)
    if not buyer then
      return code
    end
    local sale, refusal = sales.find(sale_id)
    if not sale then
      return answers.refuse(refusal)
    end
    local outcome = sale[action]:decide(buyer)
    traffic.click(sale_id, buyer, now() - started)
    return answers.outcome(outcome)
  end
end

return { buy = handler("claims"), enter = handler("entries") }
