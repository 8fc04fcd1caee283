-- A buyer's calls about an order of their own.
local answers = require("flashgate.answers")
local callers = require("flashgate.callers")
local relay = require("flashgate.relay")
local sales = require("flashgate.sales")
local shares = require("flashgate.shares")

local relay_read = relay("order", "buyers/orders", {})
local relay_cancellation = relay("cancellation", "buyers/cancellations", { queued = 5000 })

local M = {}

function M.read(order_id)
  local buyer = callers.admit(false)
  return buyer and relay_read({ buyer = buyer, orderId = order_id })
end

function M.cancel(order_id)
  local buyer = callers.admit(false)
  if not buyer then
    return
  end
  local wait_seconds = shares.count_return(buyer)
  if wait_seconds then
    return answers.too_many_returns(wait_seconds)
  end
  return relay_cancellation({ by = buyer, orderId = order_id })
end

-- Every page asks this as it opens, and nearly always for someone who has none, so Redis is asked first.
local function answer_newest(sale_id)
  local buyer = callers.admit(false)
  if not buyer then
    return
  end
  local sale, refusal = sales.find(sale_id)
  if not sale then
    return answers.refuse(refusal)
  end
  local reading, place = sale.orders:look_up(buyer)
  local mark = reading and reading.marks[place]
  if mark == "pending" then
    return answers.outcome(mark)
  elseif reading and reading.status and not mark then
    return answers.refuse(reading.status == "no_such_sale" and reading.status or "no_such_order")
  end
  return relay_read({ buyer = buyer, saleId = sale_id })
end

-- It returns no code, since it is no click that the sale's live view should count.
function M.newest(sale_id)
  answer_newest(sale_id)
end

return M
