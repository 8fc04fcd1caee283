-- This edge's metrics. A request only touches a table; a timer adds it to the totals of all workers.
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
  M.fault("redis", 0)
  M.fault("backend", 0)
  assert(ngx.timer.every(FLUSH_SECONDS, flush))
end

function M.answer(code)
  answers[code] = (answers[code] or 0) + 1
end

function M.forward(claims)
  forwarded = forwarded + claims
end

function M.fault(what, count)
  totals:incr('flashgate_edge_faults_total{of="' .. what .. '"}', count, 0)
end

function M.histogram(name, bounds_ms, counts, sum_seconds)
  local so_far = 0
  for i, bound in ipairs(bounds_ms) do
    so_far = so_far + counts[i]
    totals:incr(('%s_bucket{le="%s"}'):format(name, i < #bounds_ms and bound / 1000 or "+Inf"), so_far, 0)
  end
  totals:incr(name .. "_count", so_far, 0)
  totals:incr(name .. "_sum", sum_seconds, 0)
end

function M.as_prometheus()
  flush()
  local lines = totals:get_keys(0)
  table.sort(lines)
  for i, series in ipairs(lines) do
    lines[i] = ("%s %s\n"):format(series, totals:get(series))
  end
  return lines
end

return M
