import dev.lifekit.maven.Terminal
import dev.lifekit.maven.Walkthrough
import java.nio.file.Files

def checkout = new File(basedir, '../../../..').canonicalFile
def terminal = new Terminal(basedir, localRepositoryPath, mavenHome)

assert Walkthrough.follow(new File(checkout, 'docs/tutorial.md'), terminal, basedir, 'tutorial') > 0

def example = new File(checkout, 'examples/golden-suite').toPath()
Files.walk(example).filter { !example.relativize(it).startsWith('target') }.forEach {
    Files.copy(it, basedir.toPath().resolve('readme').resolve(example.relativize(it)).normalize())
}
assert Walkthrough.follow(new File(checkout, 'README.md'), terminal, basedir, 'readme') > 0

// The invoker fills in the version only in the POMs that it builds itself.
def version = (new File(basedir, 'pom.xml').text =~ /lifekit-maven-plugin<.artifactId>\s*<version>(.*)</)[0][1]
['reference/pom.xml', 'reference/boards/pom.xml'].each {
    def pom = new File(basedir, it)
    pom.text = pom.text.replace('@project.version@', version)
}
assert Walkthrough.follow(new File(checkout, 'docs/maven-plugin.md'), terminal, basedir, 'reference') > 0
