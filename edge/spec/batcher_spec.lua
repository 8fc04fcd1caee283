local batcher = require("flashgate.batcher")
local semaphore = require("ngx.semaphore")

local function new(flush, options)
  options = options or {}
  options.flush, options.flush_seconds, options.max_batch = flush, options.flush_seconds or 30, options.max_batch or 100
  return batcher.new(options)
end

local function submit_all(batches, first, last, replies)
  local threads = {}
  for item = first, last do
    threads[#threads + 1] = ngx.thread.spawn(function()
      replies[item] = { batches:submit(item) }
    end)
  end
  return function()
    for _, thread in ipairs(threads) do
      ngx.thread.wait(thread)
    end
  end
end

describe("the batcher", function()
  it("makes one batch of the requests that arrive during a round trip", function()
    local sizes, replies, started, release = {}, {}, semaphore.new(), semaphore.new()
    local batches = new(function(items)
      sizes[#sizes + 1] = #items
      started:post()
      release:wait(30)
      return items
    end)
    local wait_first = submit_all(batches, 1, 1, replies)
    started:wait(30)
    local wait_rest = submit_all(batches, 2, 40, replies)
    release:post(2)
    wait_first()
    wait_rest()
    assert.same({ 1, 39 }, sizes)
  end)

  it("gives each request its own result, within the bounds", function()
    math.randomseed(3)
    local in_flight, most_in_flight, largest, replies, waits = 0, 0, 0, {}, {}
    local batches = new(function(items)
      in_flight = in_flight + 1
      most_in_flight, largest = math.max(most_in_flight, in_flight), math.max(largest, #items)
      ngx.sleep(math.random(3) / 1000)
      in_flight = in_flight - 1
      return items
    end, { max_batch = 7, max_in_flight = 2, queue_seconds = 30 })
    for first = 1, 500, 20 do
      waits[#waits + 1] = submit_all(batches, first, first + 19, replies)
      ngx.sleep(math.random(4) / 1000)
    end
    for _, wait in ipairs(waits) do
      wait()
    end
    for item = 1, 500 do
      assert.equal(item, replies[item][1][replies[item][2]])
    end
    assert.same({ 7, 2 }, { largest, most_in_flight })
  end)

  it("sends each request at most once and tells it the truth, whatever arrives and fails", function()
    local outcomes = {}
    for seed = 1, 12 do
      math.randomseed(seed)
      local fate_of, replies, waits, count, flushes = {}, {}, {}, 0, 0
      local batches = new(function(items)
        flushes = flushes + 1
        local fate, result = ({ "answered", "raised", "answered", "empty" })[(seed + flushes) % 4 + 1], {}
        for place, item in ipairs(items) do
          fate_of[item], result[place] = fate_of[item] and "sent twice" or fate, -item
        end
        ngx.sleep(math.random(5) / 1000)
        assert(fate ~= "raised")
        return fate == "answered" and result or nil
      end, {
        max_batch = math.random(seed % 2 == 0 and 100 or 8),
        max_in_flight = math.random(3),
        max_queued = 200,
        queue_seconds = seed % 3 == 0 and 0.003 or 30,
      })
      for burst = 1, 20 do
        local size = burst == 10 and 400 or math.random(60)
        waits[burst], count = submit_all(batches, count + 1, count + size, replies), count + size
        ngx.sleep(math.random(4) / 1000)
      end
      for _, wait in ipairs(waits) do
        wait()
      end
      for item = 1, count do
        local fate, result, place = fate_of[item] or "unsent", unpack(replies[item], 1, 2)
        outcomes[fate] = true
        if fate == "answered" then
          assert.equal(-item, result[place])
        else
          assert.same({ nil, fate ~= "unsent" }, { result, place })
        end
      end
    end
    assert.same({ answered = true, raised = true, empty = true, unsent = true }, outcomes)
  end)

  it("shares a crowd that it knows evenly among its slots", function()
    local sizes = {}
    local batches = new(function(items)
      sizes[#sizes + 1] = #items
      return items
    end, { max_batch = 512, max_in_flight = 3, queue_seconds = 30 })
    submit_all(batches, 1, 300, {})()
    submit_all(batches, 1, 300, {})()
    assert.same({ 300, 100, 100, 100 }, sizes)
  end)

  it("lets a batch grow while it waits for a shared turn, and gives the turn back", function()
    local sizes, turns = {}, semaphore.new(0)
    local asked, granted = semaphore.new(), semaphore.new()
    local batches = new(function(items)
      sizes[#sizes + 1] = #items
      return items
    end, {
      queue_seconds = 30,
      turns = {
        wait = function()
          asked:post()
          return granted:wait(30)
        end,
        post = function()
          turns:post()
        end,
      },
    })
    local wait_first = submit_all(batches, 1, 1, {})
    asked:wait(30)
    local wait_rest = submit_all(batches, 2, 5, {})
    granted:post()
    wait_first()
    wait_rest()
    assert.same({ { 5 }, 1 }, { sizes, turns:count() })
  end)

  it("goes without a turn when others keep them all", function()
    local turns = semaphore.new(0)
    assert.is_string(new(tostring, { turns = turns, queue_seconds = 30 }):submit("a"))
    assert.equal(0, turns:count())
  end)

  it("asks for a thin batch's turn only for a few items, and gives back only one that it got", function()
    local calls = {}
    local function turns(granted)
      return {
        wait = function()
          calls[#calls + 1] = "wait"
          return granted
        end,
        post = function()
          calls[#calls + 1] = "post"
        end,
      }
    end
    for _, case in ipairs({ { 31, true }, { 32, true }, { 1, false } }) do
      local replies = {}
      submit_all(new(tostring, { thin_turns = turns(case[2]), queue_seconds = 30 }), 1, case[1], replies)()
      assert.is_string(replies[case[1]][1])
    end
    assert.same({ "wait", "post", "wait" }, calls)
  end)

  it("refuses overflow unsent", function()
    local replies = {}
    submit_all(new(tostring, { max_batch = 2, max_queued = 4 }), 1, 5, replies)()
    assert.is_string(replies[4][1])
    assert.same({ nil, false }, replies[5])
  end)

  it("says that a failed batch may have been sent, and goes on", function()
    local batches = new(function(items)
      return assert(items[1] == "good") and items
    end)
    assert.same({ nil, true }, { batches:submit("bad") })
    assert.same({ { "good" }, 1 }, { batches:submit("good") })
  end)

  it("recovers from a lost timer, and never sends what it has refused", function()
    local sent, timer_at = {}, ngx.timer.at
    local batches = new(function(items)
      sent[#sent + 1] = items[1]
      return items
    end, { queue_seconds = 0.01, flush_seconds = 0.01 })
    rawset(ngx.timer, "at", function()
      rawset(ngx.timer, "at", timer_at)
      return true
    end)
    assert.same({ nil, false }, { batches:submit("lost") })
    batches.queue_seconds = 30
    ngx.sleep(0.002)
    batches:submit("next")
    assert.same({ "next" }, sent)
  end)
end)
