-- Counts of answers and of claims sent on. A request only touches a table; a timer adds it to the edge's totals.
local FLUSH_SECONDS = 0.1

local totals = ngx.shared.counts
local answers, forwarded = {}, 0

local function flush()
  for code, count in pairs(answers) do
    totals:incr('flashgate_edge_answers_total{code="' .. code .. '"}', count, 0)
    answers[code] = 0
  end
  totals:incr("flashgate_edge_claims_forwarded_total", forwarded, 0)
  forwarded = 0
end

local M = {}

function M.start()
  assert(ngx.timer.every(FLUSH_SECONDS, flush))
end

function M.answer(code)
  answers[code] = (answers[code] or 0) + 1
end

function M.forward(claims)
  forwarded = forwarded + claims
end

function M.as_prometheus()
  flush()
  local lines = totals:get_keys(0)
  table.sort(lines)
  for i, series in ipairs(lines) do
    lines[i] = ("%s %d\n"):format(series, totals:get(series))
  end
  return lines
end

return M
