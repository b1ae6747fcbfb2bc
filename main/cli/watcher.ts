// The entry of a thread that looks for the launcher while the main thread computes.
import { endWithLauncher } from '#engine/files/launcher'

endWithLauncher()?.ref()
