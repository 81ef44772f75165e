package wakeline.probe.era.modern;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.io.ByteStreams;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.InflaterInputStream;
import org.bukkit.Bukkit;
import org.bukkit.Chunk;
import org.bukkit.World;

/**
 * Writes a sea's region files as copies of one chunk that the server has made and saved. From 1.14 on, generating a
 * chunk costs many times what loading it does, and a lane on ice has two thousand. If the saved chunk can't be read,
 * nothing is written, and the server generates them all.
 */
final class SeaRegions {

    private static final int SIDE = 32;
    private static final int SECTOR = 4096;
    private static final int HEADER_SECTORS = 2;
    private static final int ZLIB = 2;
    /** The server remembers which files it did not find, and it looks this many chunks beyond the one that it loads. */
    private static final int MARGIN = 12;
    /** The NBT of `block_states: {palette: [{Name: "minecraft:air"}]}`. */
    private static final String ALL_AIR =
        "\12\0\14block_states\11\0\7palette\12\0\0\0\1\10\0\4Name\0\15minecraft:air\0\0";

    private final Set<String> written = new HashSet<>();
    private final Path folder;
    /** The chunk's uncompressed NBT, and where its two coordinates are in that. */
    private final ByteBuffer chunk;
    private final int xAt;
    private final int zAt;

    SeaRegions(World sea) {
        Chunk original = sea.getChunkAt(ModernSea.SPAWN >> 4, ModernSea.SPAWN >> 4);
        Bukkit.dispatchCommand(Bukkit.getConsoleSender(), "minecraft:save-all flush");
        String name = fileName(original.getX() >> 5, original.getZ() >> 5);
        try (Stream<Path> paths = Files.walk(sea.getWorldFolder().toPath())) {
            Path file = paths
                .filter(path -> path.endsWith("region/" + name))
                .findFirst()
                .orElse(null);
            folder = file == null ? null : file.getParent();
            byte[] nbt = file == null ? new byte[0] : withoutAir(read(file, original.getX(), original.getZ()));
            chunk = ByteBuffer.wrap(nbt);
            xAt = valueOf("xPos", nbt);
            zAt = valueOf("zPos", nbt);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** For a second sea of the same height. It saves nothing, which would cost a warm server its JVM. */
    SeaRegions(World sea, SeaRegions first) {
        folder = sea.getWorldFolder().toPath().resolve("region");
        chunk = first.chunk;
        xAt = first.xAt;
        zAt = first.zAt;
    }

    /** Call it before the chunk is first loaded. */
    void writeAround(int chunkX, int chunkZ) {
        if (xAt < 0 || zAt < 0) return;
        for (int x = (chunkX - MARGIN) >> 5; x <= (chunkX + MARGIN) >> 5; x++) {
            for (int z = (chunkZ - MARGIN) >> 5; z <= (chunkZ + MARGIN) >> 5; z++) {
                Path file = folder.resolve(fileName(x, z));
                if (written.add(file.toString()) && !Files.exists(file)) write(file, x, z);
            }
        }
    }

    // A region file is a table of each chunk's first sector and count, a table of times, and the chunks.
    private void write(Path file, int regionX, int regionZ) {
        // Room for a chunk that does not shrink at all.
        byte[] packed = new byte[chunk.capacity() + SECTOR];
        ByteBuffer header = ByteBuffer.allocate(HEADER_SECTORS * SECTOR);
        ByteArrayOutputStream body = new ByteArrayOutputStream(SIDE * SIDE * SECTOR);
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            for (int index = 0; index < SIDE * SIDE; index++) {
                chunk.putInt(xAt, regionX * SIDE + (index % SIDE)).putInt(zAt, regionZ * SIDE + index / SIDE);
                deflater.reset();
                deflater.setInput(chunk.array());
                deflater.finish();
                int length = deflater.deflate(packed);
                int sectors = (Integer.BYTES + 1 + length + SECTOR - 1) / SECTOR;
                header.putInt(((HEADER_SECTORS + body.size() / SECTOR) << 8) | sectors);
                ByteBuffer entry = ByteBuffer.allocate(sectors * SECTOR);
                body.write(
                    entry
                        .putInt(length + 1)
                        .put((byte) ZLIB)
                        .put(packed, 0, length)
                        .array()
                );
            }
            Files.createDirectories(folder);
            try (OutputStream out = Files.newOutputStream(file)) {
                out.write(header.array());
                body.writeTo(out);
            }
            // By this a warm server knows that nothing has been saved to it.
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
    }

    /** Empty if the chunk is missing, or compressed in another way than the default. */
    private static byte[] read(Path file, int x, int z) throws IOException {
        ByteBuffer region = ByteBuffer.wrap(Files.readAllBytes(file));
        int entry = Integer.BYTES * ((x & (SIDE - 1)) + (z & (SIDE - 1)) * SIDE);
        int start = region.capacity() < SECTOR ? 0 : (region.getInt(entry) >>> 8) * SECTOR;
        if (start == 0 || region.get(start + Integer.BYTES) != ZLIB) return new byte[0];
        InputStream packed = new ByteArrayInputStream(
            region.array(),
            start + Integer.BYTES + 1,
            region.getInt(start) - 1
        );
        try (InputStream nbt = new InflaterInputStream(packed)) {
            return ByteStreams.toByteArray(nbt);
        }
    }

    /** From 1.18 on, a section that lists no blocks is air. Reading the lists is a quarter of a chunk's loading. */
    private static byte[] withoutAir(byte[] nbt) {
        return new String(nbt, ISO_8859_1).replace(ALL_AIR, "").getBytes(ISO_8859_1);
    }

    /** Where the value of the int tag with this name begins, or -1. */
    private static int valueOf(String name, byte[] nbt) {
        String tag = "\3\0" + (char) name.length() + name;
        int at = new String(nbt, ISO_8859_1).indexOf(tag);
        return at < 0 ? -1 : at + tag.length();
    }

    private static String fileName(int regionX, int regionZ) {
        return "r." + regionX + "." + regionZ + ".mca";
    }
}
