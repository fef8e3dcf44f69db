import java.io.File;
import java.lang.reflect.Field;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** Takes the fields of CheckParameters out of every goal but conform and verify, in each descriptor that is named. */
class PruneDescriptors {
    private static final String INHERITED = "//mojo[goal != 'conform' and goal != 'verify']"
            + "/*/*[self::parameter[name = 'NAME'] or self::NAME[parent::configuration]]";

    public static void main(String[] descriptors) throws Exception {
        for (String name : descriptors) {
            File file = new File(name);
            Document descriptor =
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file);
            for (Field field :
                    Class.forName("dev.lifekit.maven.CheckParameters").getDeclaredFields()) {
                NodeList found = (NodeList) XPathFactory.newInstance()
                        .newXPath()
                        .evaluate(INHERITED.replace("NAME", field.getName()), descriptor, XPathConstants.NODESET);
                for (int i = 0; i < found.getLength(); i++) {
                    found.item(i).getParentNode().removeChild(found.item(i));
                }
            }
            TransformerFactory.newInstance()
                    .newTransformer()
                    .transform(new DOMSource(descriptor), new StreamResult(file));
        }
    }
}
