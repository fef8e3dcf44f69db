new dev.lifekit.maven.SampleBuild(basedir).copyFrom(sampleBuild, version)
