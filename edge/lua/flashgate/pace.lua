-- How long pages should wait between status polls, so that a larger crowd does not mean more polls.
local POLLS_PER_SECOND = 2000
local MIN_SECONDS, MAX_SECONDS = 2, 30

local M = {}

function M.new(now)
  return { seconds = MIN_SECONDS, polls = 0, since = now }
end

-- Pages only hear of a new pace at their next poll, so each one is kept for a full round.
function M.seconds(pace, now)
  local elapsed = now - pace.since
  if elapsed >= pace.seconds then
    local crowd = pace.polls / elapsed * pace.seconds
    pace.seconds = math.max(MIN_SECONDS, math.min(MAX_SECONDS, math.ceil(crowd / POLLS_PER_SECOND)))
    pace.polls, pace.since = 0, now
  end
  return pace.seconds
end

return M
