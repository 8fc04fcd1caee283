-- A click on "buy". Everyone who cannot win is answered here; the rest go to the backend in batches.
local answers = require("flashgate.answers")
local buyers = require("flashgate.buyers")
local claims = require("flashgate.claims")
local gate = require("flashgate.gate")
local sales = require("flashgate.sales")
local traffic = require("flashgate.traffic")

local now = ngx.now

local function decide(sale, buyer)
  -- A claim batch looks its buyers up by itself. While nearly all of them win, looking twice would only cost time.
  if not claims.mostly_win(sale) then
    local state, place = sale.lookups:submit(buyer)
    local outcome = gate.outcome(state, place)
    if outcome then
      return outcome
    end
  end
  local outcomes, place_or_sent = sale.claims:submit(buyer)
  return outcomes and outcomes[place_or_sent] or place_or_sent and "pending" or "busy"
end

local M = {}

function M.answer(sale_id)
  local started = now()
  local buyer, code = buyers.admit()
  if not buyer then
    return code
  end
  local sale, refusal = sales.find(sale_id)
  if not sale then
    return answers.refuse(refusal)
  end
  local outcome = decide(sale, buyer)
  traffic.click(sale_id, buyer, now() - started)
  return answers.outcome(outcome)
end

return M
