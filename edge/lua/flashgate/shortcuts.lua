-- Says when asking Redis first would only cost time. The backend checks every buyer again, so skipping is always safe.
local now = ngx.now

local TRUST_SECONDS, ROUND_SECONDS = 0.05, 0.25
local CROWD, QUEUEING_SALES = 32, 8

local Shortcuts = {}
Shortcuts.__index = Shortcuts

-- While most buyers get through, each need not wait for a look-up: their backend batch starts with one.
function Shortcuts:skips_own_lookup()
  return now() < self.most_pass_until
end

-- While whole crowds get through, the batch needs none either.
function Shortcuts:skips_batch_lookup()
  return now() < self.all_pass_until
end

-- `sales` counts those in the batch. Many share one only when they queue, and then each comes round less often.
function Shortcuts:learn(passed, asked, sales)
  local is_queueing = sales >= QUEUEING_SALES
  self.most_pass_until = passed * 2 > asked and now() + (is_queueing and ROUND_SECONDS or TRUST_SECONDS) or 0
  if passed < asked then
    self.all_pass_until = 0
  elseif passed >= CROWD or is_queueing then
    self.all_pass_until = self.most_pass_until
  end
end

return {
  new = function()
    return setmetatable({ most_pass_until = 0, all_pass_until = 0 }, Shortcuts)
  end,
}
