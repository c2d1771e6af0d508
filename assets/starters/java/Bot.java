import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.ConnectException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** A Triangles bot. Rewrite chooseLine; README.txt says how to run it. A line is four digits, such as "0011". */
public class Bot {
    static final Random CHANCE = new Random();

    /** Returns the line to draw. This example picks any legal one. */
    static String chooseLine(Set<String> drawn) {
        List<String> lines = legalLines(drawn);
        return lines.get(CHANCE.nextInt(lines.size()));
    }

    /** Returns the lines that are not drawn and cross no diagonal. */
    static List<String> legalLines(Set<String> drawn) {
        Set<String> lines = new TreeSet<>();
        for (int i = 0; i < TRIANGLES.size(); i++) {
            if (!drawn.contains(TRIANGLES.get(i ^ 2).get(0))) {
                lines.addAll(TRIANGLES.get(i));
            }
        }
        lines.removeAll(drawn);
        return new ArrayList<>(lines);
    }

    /** Returns how many triangles a legal line would close: 0, 1 or 2. */
    static int trianglesClosed(Set<String> drawn, String line) {
        return (int) TRIANGLES.stream()
                .filter(sides -> sides.contains(line) && sides.stream().filter(drawn::contains).count() == 2)
                .count();
    }

    /** Every triangle's sides, diagonal first. Triangles i and i ^ 2 have crossing diagonals. */
    static final List<List<String>> TRIANGLES = new ArrayList<>();

    static {
        for (int r = 0; r < 3; r++) {
            for (int c = 0; c < 3; c++) {
                String nw = "" + r + c, ne = "" + r + (c + 1), sw = "" + (r + 1) + c, se = "" + (r + 1) + (c + 1);
                TRIANGLES.add(List.of(sw + ne, nw + ne, nw + sw));
                TRIANGLES.add(List.of(sw + ne, sw + se, ne + se));
                TRIANGLES.add(List.of(nw + se, nw + ne, ne + se));
                TRIANGLES.add(List.of(nw + se, sw + se, nw + sw));
            }
        }
    }

    public static void main(String[] args) throws IOException {
        String host = System.getenv().getOrDefault("TRIANGLE_HOST", "localhost");
        int port = Integer.parseInt(System.getenv().getOrDefault("TRIANGLE_PORT", "8000"));
        try (Socket referee = new Socket(host, port)) {
            BufferedReader messages = new BufferedReader(new InputStreamReader(referee.getInputStream()));
            for (String message; (message = messages.readLine()) != null; ) {
                if (message.startsWith("4")) {
                    System.out.println(message.equals("41") ? "Won" : message.equals("40") ? "Lost" : "Tied");
                    return;
                }
                Set<String> drawn = new TreeSet<>(List.of(message.substring(1).split(",")));
                drawn.remove("");
                referee.getOutputStream().write((chooseLine(drawn) + "\n").getBytes());
            }
        } catch (ConnectException e) {
            System.err.println("No referee at " + host + ":" + port + ". Host a match first.");
            System.exit(1);
        }
    }
}
