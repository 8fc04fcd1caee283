local pace = require("flashgate.pace")

local function settled(crowd)
  local current, now = pace.new(0), 0
  for _ = 1, 120 do
    local seconds = pace.seconds(current, now)
    current.polls, now = current.polls + crowd / seconds, now + 1
  end
  return current.seconds
end

describe("the polling pace", function()
  it("slows as the crowd grows, within bounds", function()
    assert.equal(2, settled(10))
    assert.equal(10, settled(19000))
    assert.equal(30, settled(1000000))
  end)
end)
