package dev.skewer;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** The files under src/package stay in step with the build. */
class PackagingTest {
    private static List<String> select(String pom, String path) throws Exception {
        Document document =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File(pom));
        NodeList nodes =
                (NodeList) XPathFactory.newInstance().newXPath().evaluate(path, document, XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }

    @Test
    void everyBundledLibraryHasItsLicenceListed() throws Exception {
        List<String> groups = select("pom.xml", "/project/dependencies/dependency[not(scope = 'test')]/groupId");

        assertThat(Path.of("src/package/licenses/README.txt"))
                .content()
                .contains(groups.stream().map(group -> "(" + group + ")").toList());
    }

    @Test
    void everyLicenceListedHasItsText() throws IOException {
        Path folder = Path.of("src/package/licenses");

        assertThat(Files.readAllLines(folder.resolve("README.txt")).stream().filter(line -> line.matches("[A-Z]\\S+")))
                .contains("MIT", "OFL-1.1")
                .allSatisfy(
                        licence -> assertThat(folder.resolve(licence + ".txt")).isNotEmptyFile());
    }

    @Test
    void theLibraryHasTheEditorsVersionAndItsJoml() throws Exception {
        String versions = "/project/version | /project/dependencies/dependency[artifactId = 'joml']/version";

        assertThat(select("src/package/library/pom.xml", versions)).hasSize(2).isEqualTo(select("pom.xml", versions));
    }
}
