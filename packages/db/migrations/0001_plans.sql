CREATE TABLE "run_steps" (
	"run_id" uuid NOT NULL,
	"name" text NOT NULL,
	"record" json NOT NULL,
	CONSTRAINT "run_steps_run_id_name_pk" PRIMARY KEY("run_id","name")
);
--> statement-breakpoint
DROP INDEX "runs_queue";--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "batch" json;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "resumes" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "runs" ADD COLUMN "parent_resumes" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "run_steps" ADD CONSTRAINT "run_steps_run_id_runs_id_fk" FOREIGN KEY ("run_id") REFERENCES "public"."runs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "schedule_states_next_tick_index" ON "schedule_states" USING btree ("next_tick");--> statement-breakpoint
CREATE INDEX "runs_parent_queue" ON "runs" USING btree ("position") WHERE "runs"."status" in ('queued', 'running', 'waiting') and "runs"."kind" in ('plan', 'sweep', 'backfill');--> statement-breakpoint
CREATE INDEX "runs_schedule_queue" ON "runs" USING btree ("workspace_id","schedule","position") WHERE "runs"."status" = 'queued' and "runs"."trigger" = 'schedule' and "runs"."parent_id" is null;--> statement-breakpoint
CREATE UNIQUE INDEX "runs_no_overlap" ON "runs" USING btree ("workspace_id","schedule") WHERE "runs"."status" in ('running', 'waiting') and "runs"."trigger" = 'schedule' and "runs"."parent_id" is null;--> statement-breakpoint
CREATE INDEX "runs_ended" ON "runs" USING btree ("finished_at") WHERE "runs"."parent_id" is null and "runs"."finished_at" is not null;--> statement-breakpoint
CREATE INDEX "runs_queue" ON "runs" USING btree ("position") WHERE "runs"."status" in ('queued', 'running', 'waiting');--> statement-breakpoint
ALTER TABLE "runs" DROP COLUMN "item", DROP COLUMN "state";--> statement-breakpoint
ALTER TABLE "schedule_states" DROP COLUMN "revision";
