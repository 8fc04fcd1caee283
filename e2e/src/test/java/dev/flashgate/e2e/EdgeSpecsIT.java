package dev.flashgate.e2e;

class EdgeSpecsIT {
    @Test
    void theLuaSpecsPassInsideNginx(@TempDir Path folder) throws Exception {
        Nginx nginx = Nginx.find();
        var values = new HashMap<>(nginx.luaValues());
        values.put("edgeDir", Project.file("edge"));
        Files.writeString(folder.resolve("nginx.conf"), Project.fill(Files.readString(Project.file("edge/spec/nginx.conf.mustache")), values));
        Path log = folder.resolve("log");
        Process process = nginx.command(folder).redirectErrorStream(true).redirectOutput(log.toFile()).start();
        process.waitFor(Site.PATIENCE);
        process.destroyForcibly();
        assertThat(log).content().contains("ok 14 ", "specs passed").doesNotContain("not ok");
    }
}
