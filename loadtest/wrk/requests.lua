-- Sends one request for each line of a file, and starts over at its end.
-- Arguments: the file, and the request's text with {} where the line goes.
local requests, count, sent = {}, 0, 0

function init(arguments)
  local before, after = arguments[2]:match("^(.-){}(.*)$")
  for line in io.lines(arguments[1]) do
    count = count + 1
    requests[count] = before .. line:gsub("\t", "\r\n") .. after
  end
  collectgarbage()
  collectgarbage("stop")
end

function request()
  sent = sent % count + 1
  return requests[sent]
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
