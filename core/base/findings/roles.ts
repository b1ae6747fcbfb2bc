/** What concerns the class, and the columns that are no inputs. */
export interface RoleFindings {}
