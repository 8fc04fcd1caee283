local rate = require("flashgate.rate")

describe("the rate limit", function()
  it("stops one buyer after the limit and the one uncounted request, and nobody else", function()
    local allowed = 0
    for _ = 1, 100 do
      allowed = allowed + (rate.allows("eager", 10, 5) and 1 or 0)
    end
    assert.equal(11, allowed)
    for n = 1, 20000 do
      assert.is_true(rate.allows("buyer-" .. n, 1, 5))
    end
  end)
end)
