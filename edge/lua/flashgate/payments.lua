-- The shop's payment reports. They go to the backend in batches, unread, so that many share one transaction.
local answers = require("flashgate.answers")
local backend = require("flashgate.backend")
local batcher = require("flashgate.batcher")

local reports = batcher.new({
  max_batch = 500,
  max_in_flight = 2,
  max_queued = 5000,
  flush_seconds = backend.MAX_SECONDS,
  flush = function(items)
    return backend.post("/internal/payments", items)
  end,
})

local M = {}

function M.report(order_id)
  ngx.req.read_body()
  -- In base64, so that one report with broken bytes cannot spoil its batch.
  local body = ngx.encode_base64(ngx.req.get_body_data() or "")
  local replies, place = reports:submit({ orderId = order_id, body = body })
  if not replies then
    return answers.refuse("busy")
  end
  return answers.relay(replies[place].status, replies[place].body)
end

return M
