package loader;

import io.papermc.paper.plugin.loader.PluginClasspathBuilder;
import io.papermc.paper.plugin.loader.PluginLoader;
import io.papermc.paper.plugin.loader.library.impl.MavenLibraryResolver;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.repository.RemoteRepository;

public final class Libraries implements PluginLoader {

    @Override
    public void classloader(PluginClasspathBuilder classPath) {
        MavenLibraryResolver resolver = new MavenLibraryResolver();
        resolver.addRepository(new RemoteRepository.Builder("own", "default", "https://maven.invalid/").build());
        resolver.addDependency(new Dependency(new DefaultArtifact("com.squareup.okhttp3:okhttp:3.14.9"), null));
        classPath.addLibrary(resolver);
    }
}
