-- The test's name server knows redis.shop.test, db.east, db.east.shop.test, a.b.c and a.b.c.shop.test.
insulate("a host name", function()
  package.loaded["flashgate.settings"] = {
    names = { hosts = { fixed = "127.0.0.9" }, search = { "empty.test", "shop.test" }, ndots = 2 },
  }
  local resolve = require("flashgate.names").resolve

  it("is tried in each search domain", function()
    assert.equal("redis.shop.test", resolve("redis"))
  end)

  it("is tried as it stands first only when it has enough dots", function()
    assert.equal("db.east.shop.test", resolve("db.east"))
    assert.equal("a.b.c", resolve("a.b.c"))
    assert.equal("db.east.", resolve("db.east."))
  end)

  it("needs no name server when it is fixed, or an address", function()
    assert.equal("127.0.0.9", resolve("fixed"))
    assert.equal("127.0.0.7", resolve("127.0.0.7"))
    assert.equal("[::1]", resolve("[::1]"))
  end)

  it("stays as it is when nobody knows it, for the connection to report", function()
    assert.equal("nobody", resolve("nobody"))
  end)
end)
