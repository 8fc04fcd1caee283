-- Sends one request for each line of a file.
-- Arguments: the file, the request's text with {} where the line goes, and "again" or "once".
local FILLER = "GET /healthz HTTP/1.1\r\nHost: bench\r\n\r\n"

-- wrk asks for one request before it starts, and throws it away.
local requests, count, sent, once = {}, 0, -1, false

function init(arguments)
  local before, after = arguments[2]:match("^(.-){}(.*)$")
  for line in io.lines(arguments[1]) do
    count = count + 1
    requests[count] = before .. line:gsub("\t", "\r\n") .. after
  end
  once = arguments[3] == "once"
  collectgarbage()
  collectgarbage("stop")
end

function request()
  sent = sent == count and not once and 1 or sent + 1
  return requests[sent] or FILLER
end

function done(summary, latency)
  local errors = summary.errors
  print(
    ('{"requests":%d,"micros":%d,"p50Micros":%d,"p99Micros":%d,"socketErrors":%d,"errorStatuses":%d}'):format(
      summary.requests,
      summary.duration,
      latency:percentile(50),
      latency:percentile(99),
      errors.connect + errors.read + errors.write + errors.timeout,
      errors.status
    )
  )
end
