// The entry of a thread that watches the launcher while the main thread computes.
import { endWithLauncher } from '#engine/index'

endWithLauncher()?.ref()
