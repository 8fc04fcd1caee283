-- This edge's metrics. A request only touches a table; a timer adds it to the totals of all workers.
local FLUSH_SECONDS = 0.1

local FAMILIES = {
  { "flashgate_edge_answers_total", "counter", "The edge's answers, by outcome." },
  { "flashgate_edge_claims_forwarded_total", "counter", "Clicks that reached a backend." },
  { "flashgate_edge_click_seconds", "histogram", "The time to answer a buy or an entry." },
  { "flashgate_edge_faults_total", "counter", "Calls to Redis or a backend that failed." },
}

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

local function bound_of(series)
  local bound = series:match('{le="(.*)"}')
  return bound and (tonumber(bound) or math.huge)
end

-- A histogram's buckets must rise.
local function comes_before(one, other)
  if bound_of(one) and bound_of(other) then
    return bound_of(one) < bound_of(other)
  end
  return one < other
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
  local all_series, lines = totals:get_keys(0), {}
  table.sort(all_series, comes_before)
  for _, family in ipairs(FAMILIES) do
    local name, kind, help = unpack(family)
    lines[#lines + 1] = ("# HELP %s %s\n# TYPE %s %s\n"):format(name, help, name, kind)
    for _, series in ipairs(all_series) do
      if series:sub(1, #name) == name then
        lines[#lines + 1] = ("%s %s\n"):format(series, totals:get(series))
      end
    end
  end
  return lines
end

return M
